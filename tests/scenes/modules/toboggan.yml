about: A pet slides along a strip of ice in its slide animation. One whose model has no such animation stays put.
ticks: 380
models:
  slider: { animations: { walk: 20, slide: 20 } }
  stiff: { animations: { walk: 20 } }
files:
  species/slider.pet.yml: '{ body: CHICKEN, locomotion: GROUNDED, behaviors: [{ toboggan: { chance: 1 } }] }'
  species/stiff.pet.yml: '{ body: CHICKEN, locomotion: GROUNDED, behaviors: [{ toboggan: { chance: 1 } }] }'
world:
  blocks:
    - { from: [0, 63, 0], to: [20, 63, 0], block: packed_ice }
    - { from: [0, 63, 5], to: [20, 63, 5], block: packed_ice }
pets:
  - { name: slider, species: slider, at: [0.5, 64, 0.5] }
  - { name: stiff, species: stiff, at: [0.5, 64, 5.5] }
expect:
  - { pet: slider, near: [12.5, 64, 0.5], within: 1.5, between: [1, 380] }
  - { pet: slider, effect: animation, name: slide }
  - { pet: slider, effect: stop_animation }
  - { pet: slider, height: 64, throughout: [1, 380] }
  - { pet: stiff, travels: 0 }
