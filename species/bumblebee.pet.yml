# A mount for the air. Saddle it, mount with an empty hand, and it flies where you look. It does not spawn in the wild.
species: bumblebee
name: '&eBumblebee'
body: BEE
locomotion: FLYING
scale: 1.4
health: 20
icon: HONEY_BOTTLE
tamingFood: [HONEY_BOTTLE]
breedingFood: [PEONY]

riding:
  speed: 0.18

float:
  hoverHeight: 0.8
  hoverVariance: 0.2

behaviors:
  - stay
  - follow_owner
  - drift
  - hover

wildSpawn:
  enabled: false
  maxGroup: 2
  biomes: [flower_forest, meadow, cherry_grove]
