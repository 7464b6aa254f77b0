# A penguin in all but looks. Wild ones live in colonies, which march to the water each morning, fish, slide and huddle.
# A tame one steals fish, and brings presents.
species: snow_waddler
name: '&bSnow Waddler'
body: CHICKEN
locomotion: AMPHIBIOUS
scale: 1.3
health: 14
icon: SNOWBALL
tamingFood: [SALMON]
breedingFood: [TROPICAL_FISH]

behaviors:
  - stay
  - follow_owner
  - fish_thief
  - march
  - pebble_gift
  - fishing_trip
  - huddle
  - toboggan: { animation: '' } # With a model that has a 'slide' animation, leave this setting out.
  - wander: { speed: 0.1 }
  - idle_look

wildSpawn:
  enabled: false # Set it to true to meet them in the wild.
  minGroup: 4
  maxGroup: 6
  cap: 6
  biomes: [snowy_beach, snowy_plains, ice_spikes, frozen_river]
