# A walker that trots after its owner, noses about when they stop, and watches passers-by.
species: trail_fox
name: '&6Trail Fox'
body: FOX
locomotion: GROUNDED
health: 20
icon: SWEET_BERRIES
tamingFood: [SWEET_BERRIES]
breedingFood: [GLOW_BERRIES]

behaviors:
  - stay
  - follow_owner
  - wander: { speed: 0.1 }
  - idle_look

wildSpawn:
  maxGroup: 2
  biomes: [taiga, old_growth_pine_taiga, old_growth_spruce_taiga, forest, birch_forest]
