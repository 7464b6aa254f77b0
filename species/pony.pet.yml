# A mount for the road. Saddle it, and mount with an empty hand. It does not spawn in the wild.
species: pony
name: '&6Pony'
body: HORSE
locomotion: GROUNDED
scale: 0.7
health: 30
icon: SADDLE
tamingFood: [APPLE]
breedingFood: [GOLDEN_CARROT]

riding:
  speed: 0.2
  jump: 0.55
  jumpSound: entity.horse.jump

behaviors:
  - stay
  - follow_owner
  - wander: { speed: 0.1 }
  - idle_look

wildSpawn:
  enabled: false
  maxGroup: 2
  biomes: [plains, sunflower_plains, savanna]
