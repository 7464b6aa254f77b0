# At home on land and in water: it follows its owner across both, and dives after them.
species: bog_hopper
name: '&2Bog Hopper'
body: FROG
locomotion: AMPHIBIOUS
health: 14
icon: LILY_PAD
tamingFood: [SLIME_BALL]
breedingFood: [SPIDER_EYE]

behaviors:
  - stay
  - follow_owner
  - wander: { speed: 0.08 }
  - swim: { speed: 0.1, rest_ticks: 200 }
  - idle_look

wildSpawn:
  maxGroup: 2
  biomes: [swamp, mangrove_swamp]
