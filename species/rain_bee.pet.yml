# A gardener. Tell it to stay above a field and it waters the crop under it; it also stings monsters that come close.
species: rain_bee
name: '&eRain Bee'
body: BEE
locomotion: FLYING
scale: 0.8
health: 10
icon: HONEYCOMB
tamingFood: [DANDELION, POPPY, CORNFLOWER]
breedingFood: [SUNFLOWER]

float:
  hoverHeight: 1.8
  hoverVariance: 0.4

behaviors:
  - stay
  - follow_owner
  - drift
  - hover
  - crop_drizzle: { chance: 0.2 }
  - sting: { wild: false, damage: 2, reach: 1 }

wildSpawn:
  weight: 6
  time: DAY
  biomes: [plains, sunflower_plains, flower_forest, meadow, cherry_grove]
