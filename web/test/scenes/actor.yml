about: '</script><img src=x> {{data}}'
ticks: 80
players:
  - { name: Alex, at: [4.5, 64, 0.5] }
pets:
  - { name: '<b>lump</b>', species: moss_lump, at: [-3.5, 64, 0.5] }
  - { name: jo, species: actor, owner: Alex, at: [0.5, 65, 0.5] }
events:
  - { tick: 2, player: Alex, walk_to: [9.5, 64, 4.5] }
files:
  species/actor.pet.yml: 'behaviors: [act]'
  pet_behaviors/act.lua: |
    local function window(from, to) return function(c) return c.tick >= from and c.tick < to end end
    local move = { ai.controls.move, ai.controls.look }
    return ai.module {
        id = 'fmm:pet/act', revision = 1, memories = { mood = 'string' },
        behaviors = {
            ai.behavior { id = 'fmm:pet/fly', priority = 20, controls = move, can_start = window(5, 60),
                start = function(c)
                    print('</script><img src=x>')
                    c.memory:set('mood', c.tick < 20 and 'keen' or 'tired')
                end,
                tick = function(c) c.pet:steer_to({ x = 9, y = 66, z = -4 }, 0.2) end },
            ai.behavior { id = 'fmm:pet/think', priority = 10, controls = move, can_start = window(20, 30),
                can_continue = window(20, 30),
                run = ai.priority {
                    ai.condition { name = 'afraid', check = function() return false end },
                    ai.machine { initial = 'ponder', states = {
                        ponder = { run = ai.utility { options = {
                            { name = 'nap', score = function() return 2 end, run = ai.wait(99) },
                            { name = 'eat', score = function() return 0.5 end, run = ai.wait(99) },
                        } } },
                    } },
                } },
            ai.behavior { id = 'fmm:pet/trip', priority = 30, can_start = window(40, 41),
                tick = function() error('fell over') end },
        },
    }
