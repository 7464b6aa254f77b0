about: Tib dozes and does her rounds until a zombie turns up, and fells it in three blows.
ticks: 420

world: { time: 18000 }

pets:
  - { name: Tib, species: sentry_cat, at: [0.5, 64, 0.5] }

events:
  - { tick: 160, spawn: { name: Zed, type: zombie, at: [14.5, 64, 2.5] } }
  - { tick: 160, mob: Zed, walk_to: [5.5, 64, 2.5], speed: 0.1 }

expect:
  - { pet: Tib, node: patrol, status: running, between: [40, 45] }
  - { pet: Tib, node: chase, never: true, between: [1, 159] }
  - { pet: Tib, effect: animation, name: attack, times: 3 }
  - { pet: Tib, effect: damage, target: Zed, amount: 8, times: 3 }
  - { mob: Zed, present: false }
  - { pet: Tib, node: idle, status: running, between: [250, 420] }
