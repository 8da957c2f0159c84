# Shadows and lamplight are baked from the shapes of what stands: see `forge render --heights`.
sun: true
lamplight: true
