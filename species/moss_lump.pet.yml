# It never takes a step, and yet turns up beside its owner. It brings luck, and glows in the dark.
species: moss_lump
name: '&aMoss Lump'
body: ARMADILLO
locomotion: STATIONARY
health: 30
icon: MOSS_BLOCK
tamingFood: [BONE_MEAL]
breedingFood: [MOSS_BLOCK]

follow:
  distance: 8
  teleportDistance: 16

behaviors:
  - stay
  - follow_owner
  - idle_look
  - night_glow: { light: 10 }
  - owner_effect: { effect: LUCK, range: 8 }

wildSpawn:
  weight: 4
  biomes: [lush_caves, dark_forest]
