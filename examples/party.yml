about: Ash and Elm each stand nearer a different zombie but take them on together, and then tend one player each.
ticks: 420

players:
  - { name: Alex, at: [0.5, 64, -1.5] }
  - { name: Sam, at: [0.5, 64, 2.5] }

pets:
  - { name: Ash, species: companion, owner: Alex, at: [2.5, 64, -0.5] }
  - { name: Elm, species: companion, owner: Alex, at: [2.5, 64, 1.5] }

mobs:
  - { name: Zed, type: zombie, at: [8.5, 64, -3.5] }
  - { name: Zia, type: zombie, at: [8.5, 64, 4.5] }

events:
  - { tick: 260, player: Alex, hurt: 12 }
  - { tick: 260, player: Sam, hurt: 10 }

expect:
  - { pet: Ash, near: Elm, within: 3, tick: 45 }
  - { mob: Zed, present: false, tick: 259 }
  - { mob: Zia, present: false, tick: 259 }
  - { effect: heal, target: Alex, between: [260, 310] }
  - { effect: heal, target: Sam, between: [260, 310] }
  - { player: Alex, health: 20 }
  - { player: Sam, health: 20 }
