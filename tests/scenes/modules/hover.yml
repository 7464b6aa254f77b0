about: Idle flyers find their hover height from above and below, and bob there.
ticks: 600
files:
  species/floater.pet.yml: 'behaviors: [hover]'
pets:
  - { name: high, species: floater, at: [0.5, 72, 0.5] }
  - { name: low, species: floater, at: [4.5, 64, 0.5] }
expect:
  - { pet: high, near: [0.5, 65.5, 0.5], within: 0.3, throughout: [450, 600] }
  - { pet: low, near: [4.5, 65.5, 0.5], within: 0.3, throughout: [450, 600] }
  - { pet: low, travels: [0.3, 1.5], between: [450, 600] }
