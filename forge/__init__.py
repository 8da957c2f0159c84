"""An asset compiler for top-down pixel-art towns. The public Python API is `forge.sky`."""
