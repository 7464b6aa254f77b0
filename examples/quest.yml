about: The hermit asks Alex and Kim for apples, takes five from Alex, and knows both of them after a restart.
ticks: 160

players:
  - { name: Alex, at: [0.5, 64, 0.5], holding: { item: apple, amount: 7 } }
  - { name: Kim, at: [0.5, 64, 2.5], holding: { item: apple, amount: 4 } }

pets:
  - { name: Odo, species: hermit, at: [2.5, 64, 1.5] }

events:
  - { tick: 10, player: Alex, click: Odo }
  - { tick: 20, player: Kim, click: Odo }
  - { tick: 30, player: Alex, click: Odo }
  - { tick: 60, restart: true }
  - { tick: 140, player: Alex, click: Odo }
  - { tick: 150, player: Kim, click: Odo }

expect:
  - { chat: Would you bring me 5, times: 2 }
  - { player: Alex, chat: Just what I needed, tick: 30 }
  - { player: Alex, potion: luck }
  - { player: Alex, chat: 'Good to see you again, Alex', tick: 140 }
  - { player: Kim, chat: all in your hand, tick: 150 }
  - { player: Alex, has: apple, amount: 2 }
  - { player: Kim, has: apple, amount: 4 }
