sun:
  morning: [-0.9, 0.3]
  dusk: {vector: [1.6, 0.5], shade: [0.7, 0.72, 0.9]}
  night: none
lamplight: {brightness: 1.3, dark_windows: 0.2, bedtime: "22:30", dark_after_bedtime: 0.7}
depth: true
seasons:
  spring: {paint: false}
  autumn: {swap: {sea/3: sea/2}}
  winter: {sheets: {oak: ../art/oak-snow.png}}
  folder: ../art/seasons
  chimneys: [autumn, winter]
wet: {puddles: 0.8, soak_minutes: 10, dry_minutes: 120, sky: [0.7, 0.8, 1]}
light:
  calendar: {day_minutes: 14, season_days: {spring: 7, summer: 14, autumn: 7, winter: 10}}
  phases:
    dusk: {from: 18:30}
  seasons:
    winter: {phases: {dusk: 16:00}}
weather: hourly
