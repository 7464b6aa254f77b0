about: Brings back the sticks that its owner throws.
priority: 8
only_when_needed: true
root: 1
nodes:
  1: { type: priority, children: [2, 7] }
  2: { type: sequence, name: bring it back, children: [3, 4, 5, 6] }
  3: { type: is_carrying }
  4: { type: follow }
  5: { type: drop }
  6: { type: particles, with: { particle: heart } }
  7: { type: sequence, name: get it, children: [8, 9] }
  8: { type: owner_threw, with: { items: [stick] } }
  9: { type: pick_up }
