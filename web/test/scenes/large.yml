about: A tree of forty long-named steps, a script that runs a tree, and scores that differ in the sixth digit.
ticks: 100000
pets:
  - { name: planner, species: planner, at: [0.5, 64, 0.5] }
files:
  species/planner.pet.yml: 'behaviors: [plan]'
  pet_behaviors/plan.lua: |
    local steps, began = { name = 'the day' }, 0
    for i = 1, 40 do
        steps[i] = ai.action { name = 'walk all the way round the garden and sniff at fence post number ' .. i,
            enter = function(c) began = c.tick end,
            tick = function(c)
                c.pet:steer_to({ x = i % 7 * 3, y = 66, z = i % 5 * 3 }, 0.2)
                return c.tick >= began + 10 or ai.running
            end }
    end
    steps[41] = ai.script(function(_, s)
        s:run(ai.mem_sequence { name = 'supper', ai.action { name = 'chew', tick = function() end }, ai.wait(20) })
    end)
    steps[42] = ai.utility { name = 'bed', options = {
        { name = 'basket', score = function() return 0.500002 end, run = ai.wait(20) },
        { name = 'rug', score = function() return 0.500001 end, run = ai.wait(20) },
        { name = 'roof', score = function() end, run = ai.wait(20) },
    } }
    return ai.module {
        id = 'fmm:pet/plan', revision = 1,
        behaviors = { ai.behavior { id = 'fmm:pet/plan', priority = 10,
            controls = { ai.controls.move, ai.controls.look }, run = ai.mem_sequence(steps) } },
    }
