about: A wild pet stings a player who touches it. A player's pet stings a zombie in reach, and spares its owner and a cow.
ticks: 200
files:
  species/nettle.pet.yml: 'behaviors: [{ sting: { damage: 1 } }]'
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
  - { name: Sam, at: [13.5, 64, 0.5] }
mobs:
  - { name: near, type: zombie, at: [1.3, 64, 0.5] }
  - { name: far, type: zombie, at: [0.5, 64, 3.5] }
  - { name: cow, type: cow, at: [0.5, 64, 0.9] }
pets:
  - { name: own, species: nettle, owner: Alex, at: [0.5, 65, 0.5] }
  - { name: wild, species: nettle, at: [10.5, 65, 0.5] }
events:
  - { tick: 50, player: Sam, teleport: [10.5, 64, 0.5] }
  - { tick: 130, player: Sam, teleport: [13.5, 64, 0.5] }
expect:
  - { player: Sam, health: 20, tick: 49 }
  - { player: Sam, potion: slowness, tick: 55 }
  - { player: Sam, health: 18 }
  - { mob: near, potion: slowness, tick: 11 }
  - { mob: near, health: 16 }
  - { mob: far, health: 20 }
  - { mob: cow, health: 20 }
  - { player: Alex, health: 20 }
  - { pet: own, travels: 0 }
