# Hit a wild one, and it butts you and runs. A tame one goes for whatever hurts its owner.
species: crag_goat
name: '&fCrag Goat'
body: GOAT
locomotion: GROUNDED
scale: 0.8
health: 24
icon: GOAT_HORN
tamingFood: [WHEAT]
breedingFood: [APPLE]

follow:
  speed: 1.3

behaviors:
  - retaliate
  - strike_back
  - stay
  - defend_owner
  - follow_owner
  - sting: { wild: false, effect: NONE, damage: 3, cooldown_seconds: 1 }
  - wander: { speed: 0.1 }
  - idle_look

wildSpawn:
  enabled: false # Set it to true to meet them in the wild.
  maxGroup: 3
  biomes: [jagged_peaks, stony_peaks, snowy_slopes, windswept_hills]
