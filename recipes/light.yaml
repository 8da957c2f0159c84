# All three are baked from the shapes of what stands: see `forge render --heights`.
sun: true
lamplight: true
seasons: {chimneys: [autumn, winter, spring]}
