about: A module does not load, the second pet's tree throws, a callback keeps failing, and a reload removes the tree.
ticks: 400
pets:
  - { name: calm, species: moss_lump, at: [-3.5, 64, 0.5] }
  - { name: clumsy, species: clumsy, at: [0.5, 64, 0.5] }
events:
  - { tick: 300, files: { species/clumsy.pet.yml: 'behaviors: [idle_look]' } }
  - { tick: 301, command: /fmm reload }
files:
  species/clumsy.pet.yml: 'behaviors: [juggle]'
  pet_behaviors/broken.lua: 'return ai.module {'
  pet_behaviors/juggle.lua: |
    return ai.module {
        id = 'fmm:pet/juggle', revision = 1,
        behaviors = {
            ai.behavior { id = 'fmm:pet/juggle', priority = 10, can_start = function(c) return c.tick == 20 end,
                run = ai.mem_sequence {
                    ai.wait(10),
                    ai.action { name = 'catch', tick = function()
                        error('dropped it')
                    end },
                } },
            ai.behavior { id = 'fmm:pet/hum', priority = 20, can_start = function(c) return c.tick > 100 end,
                tick = function() print('hmm'); error('off key') end },
        },
    }
