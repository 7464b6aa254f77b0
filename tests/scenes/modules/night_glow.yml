about: A jelly lights up at dusk, loops its lantern's animation, and goes dark at dawn.
ticks: 400
models:
  moon_jelly: { bones: [lantern] }
pets:
  - { name: jelly, species: moon_jelly, variant: moon_jelly, at: [0.5, 65.5, 0.5] }
events:
  - { tick: 100, time: 14000 }
  - { tick: 300, time: 1000 }
expect:
  - { pet: jelly, effect: glow, never: true, between: [1, 99] }
  - { pet: jelly, effect: glow, amount: 15, between: [100, 140] }
  - { pet: jelly, effect: animation, name: glow, times: 1 }
  - { pet: jelly, effect: glow, amount: 0, between: [300, 340] }
  - { pet: jelly, effect: glow, times: 2 }
