about: Pets are away while their owner is in a region that denies them, the menu says why, and they return. One that stays outside is left alone.
ticks: 260
world:
  regions:
    - { from: [10, 0, -10], to: [30, 255, 10], deny: [petmind-pets] }
players: [{ name: Kim, at: [5.5, 64, 0.5] }]
pets:
  - { name: fox, species: trail_fox, owner: Kim, at: [3.5, 64, 0.5], count: 2 }
  - { name: guard, species: trail_fox, owner: Kim, at: [3.5, 64, 6.5], staying: true }
events:
  - { tick: 20, player: Kim, walk_to: [15.5, 64, 0.5] }
  - { tick: 90, player: Kim, command: /pets }
  - { tick: 100, player: Kim, menu_close: true }
  - { tick: 160, player: Kim, walk_to: [4.5, 64, 0.5] }
expect:
  - { pets: 3, throughout: [1, 38] }
  - { pets: 1, throughout: [42, 184] }
  - { pet: guard, present: true, throughout: [1, 260] }
  - { player: Kim, chat: Pets are not allowed in this area, times: 1 }
  - { player: Kim, menu: Away until you leave this area }
  - { pets: 3, throughout: [230, 260] }
