# A fish that keeps a diver company and lets them breathe. It never leaves the water.
species: reef_darter
name: '&3Reef Darter'
body: TROPICAL_FISH
locomotion: AQUATIC
scale: 1.4
health: 8
icon: TROPICAL_FISH_BUCKET
tamingFood: [SEAGRASS, KELP]
breedingFood: [SEA_PICKLE]

follow:
  distance: 6

behaviors:
  - stay
  - follow_owner
  - swim: { speed: 0.1 }
  - owner_effect: { effect: WATER_BREATHING, range: 8 }

wildSpawn:
  minGroup: 2
  maxGroup: 4
  biomes: [warm_ocean, lukewarm_ocean, deep_lukewarm_ocean]
