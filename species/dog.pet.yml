# A companion that fetches, likes to be petted, and grows stronger at its owner's side. It does not spawn in the wild.
species: dog
name: '&eDog'
body: WOLF
locomotion: GROUNDED
health: 20
icon: BONE
tamingFood: [BONE]
breedingFood: [COOKED_BEEF]

behaviors:
  - stay
  - follow_owner
  - fetch
  - petting: { sound: entity.wolf.pant }
  - levels
  - wander: { speed: 0.1 }
  - idle_look

wildSpawn:
  enabled: false
