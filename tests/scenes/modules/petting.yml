about: A crouching click is petting, from anyone, and no order. A plain click still makes the dog stay.
ticks: 200
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
  - { name: Kim, at: [4.5, 64, 3.5] }
pets:
  - { name: rex, species: dog, owner: Alex, at: [2.5, 64, 0.5] }
events:
  - { tick: 10, player: Alex, click: rex, sneaking: true }
  - { tick: 80, player: Alex, click: rex, sneaking: false }
  - { tick: 120, player: Kim, click: rex, sneaking: true }
expect:
  - { pet: rex, effect: heard, name: click, times: 3 }
  - { pet: rex, effect: particles, name: heart, times: 2 }
  - { pet: rex, runs: petting, throughout: [10, 49] }
  - { pet: rex, faces: Alex, tick: 40 }
  - { pet: rex, never_runs: petting, between: [52, 119] }
  - { player: Alex, chat: stays here, never: true, between: [1, 79] }
  - { player: Alex, chat: stays here, tick: 80 }
  - { pet: rex, faces: Kim, tick: 150 }
  - { pet: rex, runs: stay, tick: 200 }
