# Weather, air and the walker are painted from parameters, and all have defaults.
# Any of them can be your own picture instead, as in `walker: {image: hero.png, frame_size: [16, 24]}`.
sprites:
  leaves: {colours: [clay/3, clay/4, glow/2, thatch/3]}
  petals: {colours: [blossom/3, blossom/4, blossom/5]}
  cloud: {cover: 0.16, alpha: 44}  # few and faint, beside the sun's shadows
