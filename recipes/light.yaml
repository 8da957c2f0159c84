# All three are baked from the shapes of what stands: see `forge render --heights`.
sun: true
lamplight: true
seasons: {chimneys: [autumn, winter, spring]}

light:
  fade_minutes: 40
  phases:
    night: {tint: [0.42, 0.49, 0.75]}  # darker than usual, for the lamps' sake
  seasons:
    winter: {cast: [0.98, 0.98, 1]}  # the snow is blue enough

air:
  particles:
    fireflies: {seasons: [spring, summer]}
