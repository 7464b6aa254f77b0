name: Pup
body: WOLF
locomotion: GROUNDED
tamingFood: [BONE]
breedingFood: [BEEF]
tameChance: 1
behaviors: [diary]
variants: [brown, grey]
wildSpawn: { enabled: false }
