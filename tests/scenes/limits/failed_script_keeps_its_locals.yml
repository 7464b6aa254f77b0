about: A closure that outlives a failed script still sees its local.
ticks: 3
players: [{ name: Kim, at: [0.5, 64, 0.5] }]
pets: [{ name: p, species: probe, owner: Kim, at: [2.5, 65.5, 0.5] }]
files:
  species/probe.pet.yml: 'behaviors: [m]'
  pet_behaviors/m.lua: |
    local peek
    return ai.module { id = 'fmm:pet/m', revision = 1,
      behaviors = { ai.behavior { id = 'b', can_start = function(c) return c.tick == 1 end, run = ai.script(function()
        local function inner()
          local a, x = 'first', nil
          peek = function() return a end
          return x.y
        end
        inner()
      end) } },
      sensors = { ai.sensor { id = 's', sense = function() if peek then print(peek()) end end } } }
expect: [{ pet: p, failure: attempt to index }, { pet: p, print: first }]
