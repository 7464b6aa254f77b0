about: The pairs that a utility node has scored count toward its module's memory limit.
ticks: 5
players: [{ name: Kim, at: [0.5, 64, 0.5] }]
pets: [{ name: p, species: probe, owner: Kim, at: [2.5, 65.5, 0.5] }]
files:
  species/probe.pet.yml: 'behaviors: [m]'
  pet_behaviors/m.lua: |
    local T = {}
    for i = 1, 64 do T[i] = ('t'):rep(190) .. i end
    local function targets() return T end
    local function score() return 1 end
    local O, wait = {}, ai.wait(1000)
    for i = 1, 250 do O[i] = { name = ('o'):rep(190) .. i, targets = targets, score = score, run = wait } end
    return ai.module { id = 'fmm:pet/m', revision = 1, behaviors = { ai.behavior { id = 'b', run = ai.utility { options = O } } } }
expect: [{ pet: p, failure: memory limit }]
