# A small flyer that dozes on leaves by day and circles campfires by night.
species: ember_moth
name: '&cEmber Moth'
body: BAT
locomotion: FLYING
scale: 0.7
health: 8
icon: CAMPFIRE
tamingFood: [CHARCOAL]
breedingFood: [HONEYCOMB]

follow:
  distance: 7
  leashDistance: 14
  speed: 1.3

behaviors:
  - stay
  - follow_owner
  - campfire
  - day_perch
  - drift: { speed: 0.08, rest_ticks: 20, rest_random_ticks: 40 }
  - hover
  - night_glow: { light: 12 }

wildSpawn:
  weight: 6
  maxGroup: 3
  time: NIGHT
  environments: [NORMAL]
