about: Robin's first hour. A stray dog becomes Biscuit, a pony carries Robin to the arena, and Kim is given the pony.
ticks: 1000
config: { feedingHeals: 4 }
world:
  regions:
    - { from: [50, 0, -20], to: [90, 255, 20], deny: [petmind-ride] }
    - { from: [58, 0, -12], to: [82, 255, 12], deny: [petmind-pets] }
players:
  - { name: Robin, at: [0.5, 64, 0.5] }
  - { name: Kim, at: [40.5, 64, 8.5] }
pets:
  - { name: the dog, species: dog, at: [8.5, 64, 0.5] }
events:
  - { tick: 1, note: Robin is new here and comes upon a stray dog }
  - { tick: 1, player: Robin, walk_to: [6.5, 64, 0.5] }
  - { tick: 35, player: Robin, click: the dog }
  - { tick: 50, player: Robin, holding: { item: bone, amount: 8 } }
  - { tick: 55, player: Robin, click: the dog }
  - { tick: 60, player: Robin, click: the dog }
  - { tick: 65, player: Robin, click: the dog }
  - { tick: 70, player: Robin, click: the dog }
  - { tick: 100, player: Robin, click: the dog, holding: { item: name_tag, name: Biscuit, amount: 1 } }
  - { tick: 115, note: Biscuit has trodden on a thorn }
  - { tick: 115, pet: the dog, hurt: 3 }
  - { tick: 130, player: Robin, click: the dog, holding: { item: cooked_beef, amount: 1 } }
  - { tick: 160, player: Robin, throw: stick, to: [6.5, 64, 12.5] }

  - { tick: 300, note: A wild pony wanders by }
  - { tick: 300, place: { name: the pony, species: pony, at: [8.5, 64, -1.5] } }
  - { tick: 310, player: Robin, holding: { item: apple, amount: 8 } }
  - { tick: 315, player: Robin, click: the pony }
  - { tick: 320, player: Robin, click: the pony }
  - { tick: 325, player: Robin, click: the pony }
  - { tick: 330, player: Robin, click: the pony }
  - { tick: 360, player: Robin, click: the pony, holding: { item: saddle, amount: 1 } }
  - { tick: 380, player: Robin, click: the pony }
  - { tick: 390, note: The arena lies to the east. Nobody rides in its grounds and no pet goes inside }
  - { tick: 390, player: Robin, yaw: -90, ride: { forward: 1 } }
  - { tick: 540, player: Robin, walk_to: [64.5, 64, 0.5] }
  - { tick: 640, player: Robin, command: /pets }
  - { tick: 650, player: Robin, menu_close: true }
  - { tick: 680, player: Robin, walk_to: [47.5, 64, 4.5] }

  - { tick: 820, note: Kim has no pet and a long way home }
  - { tick: 820, player: Robin, command: /fmm gift Kim Pony }
  - { tick: 850, player: Kim, command: /fmm accept }
  - { tick: 900, player: Kim, click: the pony }
  - { tick: 910, player: Kim, yaw: 90, ride: { forward: 1 } }
expect:
  - { player: Robin, chat: 'Dog can be tamed with: bone' }
  - { pet: the dog, owner: Robin, throughout: [70, 500] }
  - { player: Robin, chat: stays here, never: true }
  - { player: Robin, chat: now called Biscuit }
  - { pet: the dog, health: 17, tick: 129 }
  - { pet: the dog, health: 20, tick: 131 }
  - { pet: the dog, effect: pick_up, between: [160, 230] }
  - { pet: the dog, effect: drop, between: [200, 300] }
  - { pet: the pony, effect: mount, target: Robin, tick: 380 }
  - { player: Robin, chat: Pets cannot be ridden here, times: 1 }
  - { player: Robin, near: [50, 64, -1.5], within: 3, tick: 530 }
  - { pet: the dog, near: Robin, within: 8, tick: 539 }
  - { player: Robin, chat: Pets are not allowed in this area, times: 1 }
  - { pets: 0, throughout: [600, 700] }
  - { player: Robin, menu: Away until you leave this area }
  - { pets: 2, throughout: [770, 849] }
  - { pet: the pony, owner: Kim }
  - { pet: the pony, effect: mount, target: Kim, tick: 900 }
  - { player: Kim, far: Robin, beyond: 30 }
  - { pet: the dog, near: Robin, within: 8 }
