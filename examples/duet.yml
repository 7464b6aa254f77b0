about: Alex crouches, so Pip fetches Rusty and the two put on a show.
ticks: 300

players:
  - { name: Alex, at: [0.5, 64, 0.5] }

pets:
  - { name: Pip, species: minstrel, owner: Alex, at: [-1.5, 64, -2.5] }
  - { name: Rusty, species: trail_fox, owner: Alex, at: [2.5, 64, -2.5] }

events:
  - { tick: 20, player: Alex, sneaking: true }
  - { tick: 200, player: Alex, command: /fmm answer 2 }

expect:
  - { pet: Pip, near: [-1.5, 64, 3.5], within: 1.6, tick: 190 }
  - { pet: Rusty, near: [2.5, 64, 3.5], within: 1.6, tick: 190 }
  - { player: Alex, chat: All week!, between: [20, 190] }
  - { player: Alex, chat: A dance, between: [20, 190] }
  - { effect: animation, name: interact, times: 2, between: [200, 205] }
  - { effect: sound, never: true }
  - { player: Alex, chat: Thank you!, between: [220, 230] }
  - { pet: Pip, stops: duet, reason: completed, times: 1 }
