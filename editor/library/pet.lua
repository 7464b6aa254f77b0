---@meta
-- `c.pet`. A number outside its stated range is clamped, and no call loads a chunk.

---Figures from the pet file. Read-only.
---@class petmind.Species
---@field id string The `species` key.
---@field speed number `follow.speed`. Multiply your own speeds by it.
---@field hover_height number `float.hoverHeight`.
---@field hover_variance number `float.hoverVariance`.
---@field roam_radius number `follow.roamRadius`.
---@field follow_distance number `follow.distance`.
---@field leash_distance number `follow.leashDistance`.
---@field teleport_distance number `follow.teleportDistance`.
---@field scale number The `scale` key.
---@field baby_scale number The `babyScale` key.

---The pet. Its properties hold still for a tick, and each point that it gives is a new table.
---@class petmind.Pet
---@field wild boolean Whether nobody owns it.
---@field staying boolean Whether its owner told it to stay.
---@field settled boolean Free to idle: not staying, and wild or within the follow distance.
---@field latest_rules boolean Whether the server has `rules: LATEST`, under which `follow_range` is that distance.
---@field baby boolean Whether it has yet to grow up.
---@field migrating boolean Whether it is part of a flock.
---@field model string Its variant, also while it wears a baby model.
---@field position petmind.Point Where its body is.
---@field home? petmind.Point Where a wild pet lives.
---@field anchor? petmind.Point What it roams around: its owner, its home or its shore. Nil while the owner is away.
---@field stay_anchor? petmind.Point Where it was told to stay.
---@field owner? petmind.Entity Its owner, while they are online.
---@field rider? petmind.Entity The player on its back. Behaviors and sensors pause meanwhile, so read it in `stop` and in `on`.
---@field owner_location? petmind.Point Nil unless its owner is alive in this world.
---@field carrying? petmind.Entity The item in its mouth.
---@field owner_distance number Blocks to its owner, or `math.huge`.
---@field day boolean Whether it is daytime in an overworld.
---@field night boolean The opposite of `day`, so always true in the Nether and the End.
---@field raining boolean Whether rain falls on it. Up to 10 ticks old.
---@field snowing boolean Whether snow falls on it. Up to 10 ticks old.
---@field threat? petmind.Point The middle of the nearest of its owner's aggressors.
---@field attacker? petmind.Point The middle of the player who hit this wild pet in the last 30 seconds.
---@field hurt_count integer How often players have hit this wild body.
---@field marching boolean Whether it is in a march.
---@field march_requested boolean Whether an admin has asked it to call a march in the last 20 seconds.
---@field colony_water? petmind.Point Its colony's water, while the colony is at the shore.
---@field speed number How fast it moves now, in blocks per tick.
---@field route_cruise number The speed that keeps up with its flock, or 0.
---@field follow_range number The follow distance while its owner travels, and the idle distance otherwise.
---@field roam_range number How far it may roam, in step with `follow_range`.
---@field stuck_ticks integer How long it has steered without getting closer.
---@field species petmind.Species Figures from its pet file.
local Pet = {}

---Heads for a point during this tick; call it every tick. Needs `move` and `look`.
---@param point petmind.Point
---@param cruise number Blocks per tick for a flyer, 0 to 4. Others go at 4 times this of their body's speed.
---@return boolean possible False when it cannot go there.
function Pet:steer_to(point, cruise) end

---As `steer_to`, but a walker covers the last two blocks straight, slows down and stops right on the point.
---@param point petmind.Point
---@param cruise number As for `steer_to`.
---@return boolean possible False when it cannot go there.
function Pet:steer_onto(point, cruise) end

---Halts. Needs `move`.
function Pet:stop() end

---Jumps to a spot by its owner, if one fits and is closer than where it is.
---@param radius number At most 64.
---@return boolean moved
function Pet:teleport_near_owner(radius) end

---A random point at the species' hover height.
---@param center petmind.Point
---@param radius number At most 64.
---@return petmind.Point?
function Pet:hover_point(center, radius) end

---A random point that suits its locomotion: in the air, on the ground or in water.
---@param center petmind.Point
---@param radius number At most 64.
---@return petmind.Point?
function Pet:rest_point(center, radius) end

---A random dry spot to stand on, a few blocks above or below the center at most.
---@param center petmind.Point
---@param radius number At most 64.
---@return petmind.Point?
function Pet:ground_point(center, radius) end

---A random point in water, between two depths under the surface.
---@param center petmind.Point
---@param radius number At most 64.
---@param min_depth number 0 to 16.
---@param max_depth number 0 to 16.
---@return petmind.Point?
function Pet:water_point(center, radius, min_depth, max_depth) end

---The height of the ground under a point, or of the bottom of the search when there is none.
---@param point petmind.Point
---@param depth number 1 to 64.
---@return number?
function Pet:ground_below(point, depth) end

---The spot behind its owner.
---@param back number Blocks behind.
---@param height number Blocks above their feet; flyers only.
---@return petmind.Point?
function Pet:trail_point(back, height) end

---Blocks from the body to a point; `math.huge` for one in another world.
---@param point petmind.Point
---@return number
function Pet:distance_to(point) end

---Its place in the flock for this tick.
---@return petmind.Point?
function Pet:route_target() end

---A spot over the leaves beneath it, or else over the ground.
---@param height number Blocks above the perch, 0 to 8.
---@param radius number Blocks to the side, 0 to 4.
---@return petmind.Point?
function Pet:find_perch(height, radius) end

---The corner of the closest lit campfire that it may use.
---@param radius number 1 to 32.
---@param keep_ticks number How long a search is reused, 20 to 1200.
---@param blocks string[] `CAMPFIRE`, `SOUL_CAMPFIRE` or both.
---@param soul_variants string[] Models that take only soul fires; the others then take only plain ones.
---@param height number How far above the fire it will hover.
---@return petmind.Point?
function Pet:nearest_campfire(radius, keep_ticks, blocks, soul_variants, height) end

---Whether a fire from `nearest_campfire` would still do.
---@param fire petmind.Point
---@param blocks string[]
---@param soul_variants string[]
---@param height number
---@return boolean
function Pet:campfire_usable(fire, blocks, soul_variants, height) end

---The lower-case name of a block; nil where the world is not loaded.
---@param point petmind.Point
---@return string?
function Pet:block_at(point) end

---The corner of the closest block with one of these names.
---@param radius number At most 16.
---@param names string[]
---@return petmind.Point?
function Pet:nearest_block(radius, names) end

---Gives a bare body the glowing outline, and plays a model's lantern animation.
---@param light number 0 to 15. Anything above 0 turns the outline on.
---@param lantern_bone? string A model with this bone also loops the animation.
---@param animation? string
function Pet:set_glow(light, lantern_bone, animation) end

---Undoes `set_glow`.
function Pet:clear_glow() end

---Takes one step of a gradual change of size.
---@param target number Times its base size, 0.1 to 16.
---@param span number With `ticks`, sets the pace: going from 1 to this takes that long.
---@param ticks number At least 2.
---@param elapsed number Ticks since the last step.
function Pet:scale_toward(target, span, ticks, elapsed) end

---Stings the players who touched this wild pet in the last second.
---@param on boolean False only forgets the touches.
---@param effect string? A potion effect, `FREEZE` or `NONE`.
---@param duration number Ticks, 1 to 6000.
---@param amplifier number 0 is level I.
---@param damage number Half hearts.
---@param cooldown number Ticks before the same victim can be stung again.
---@return integer stung
function Pet:sting_contacts(on, effect, duration, amplifier, damage, cooldown) end

---Stings the hostile mobs in reach, and under `rules: LATEST` its owner's aggressors too.
---@param reach number Blocks beyond its own box, 0 to 4.
---@param effect string? A potion effect, `FREEZE` or `NONE`.
---@param duration number Ticks, 1 to 6000.
---@param amplifier number 0 is level I.
---@param damage number Half hearts.
---@param cooldown number Ticks before the same victim can be stung again.
---@return integer stung
function Pet:sting_enemies(reach, effect, duration, amplifier, damage, cooldown) end

---Drips on a crop that it hangs still above, which may grow a stage.
---@param depth number Blocks to look down, 1 to 8.
---@param chance number 0 to 1.
---@return boolean over_crop
function Pet:drizzle(depth, chance) end

---Gives its owner an effect, unless they have a better one.
---@param effect string?
---@param duration number Ticks, 1 to 6000.
---@param amplifier number 0 is level I.
---@param range number How close the owner must be.
---@return boolean has_it
function Pet:owner_effect(effect, duration, amplifier, range) end

---Shows text after its name, above its body and in its owner's menu, until the body goes.
---@param text? string Takes `&` colour codes. Nil clears the label.
---@param plain? string|number Added as it is, for text that a player wrote.
function Pet:set_label(text, plain) end

---Sets its maximum health until the body goes. It does not heal.
---@param health number Half hearts, 1 to 1024.
function Pet:set_max_health(health) end

---Gives its kin a `signal` event in the next tick: its owner's other pets, or wild ones of its species.
---@param name string
---@param value? any Plain data, up to 4 KB.
---@param radius? number Default 16, at most 64.
---@return boolean sent False after 32 in one tick.
function Pet:signal(name, value, radius) end

---Plays an animation once.
---@param name string
---@return boolean found False when the model has none of that name.
function Pet:play_animation(name) end

---Plays an animation until `stop_animation`.
---@param name string
---@return boolean found False when the model has none of that name.
function Pet:loop_animation(name) end

---Ends the current animation.
function Pet:stop_animation() end

---Plays a sound where it is. At most 4 are played in one tick.
---@param key string Such as `entity.wolf.growl`.
---@param volume? number Default 1.
---@param pitch? number Default 1.
---@return boolean played
function Pet:play_sound(key, volume, pitch) end

---Shows particles around it. At most 64 are shown in one tick.
---@param name string Such as `heart`.
---@param count number
---@param point? petmind.Point Within 16 blocks; around the pet by default.
---@return boolean shown
function Pet:particles(name, count, point) end

---Starts to carry a dropped stack that lies within 2 blocks.
---@param item petmind.Who
---@return boolean taken False when it carries one already, the stack is someone else's, or the server refuses.
function Pet:pick_up(item) end

---Lets go of the item that it carries.
---@param point? petmind.Point It tosses the item up to 3 blocks toward this.
---@return boolean dropped False when it carried nothing.
function Pet:drop(point) end

---Makes a stack that only its owner can take. The server must list the item in `petGifts`.
---@param item string Such as `flint`.
---@param amount number 1 to 64.
---@param range number How close the owner must be, up to 8.
---@param sound? string Played if the gift is made.
---@param volume? number Default 1.
---@param pitch? number Default 1.
---@return boolean given
function Pet:gift(item, amount, range, sound, volume, pitch) end

---The nearest plain, free stack of one of these items.
---@param radius number At most 16.
---@param items string[]
---@return petmind.Point?
function Pet:nearest_item(radius, items) end

---Eats one item of the nearest such stack that it touches.
---@param reach number Blocks beyond its own box, 0 to 4.
---@param items string[]
---@param heal number Half hearts, 0 to 40.
---@param sound? string Played if it eats.
---@param volume? number Default 1.
---@param pitch? number Default 1.
---@return boolean eaten
function Pet:eat_item(reach, items, heal, sound, volume, pitch) end

---Whether it touches its `attacker`.
---@param reach? number Blocks beyond its own box, 0 to 4. Default 0.
---@return boolean
function Pet:touching_attacker(reach) end

---Stings its `attacker`, if they touch.
---@param reach number Blocks beyond its own box, 0 to 4.
---@param effect string? A potion effect, `FREEZE` or `NONE`.
---@param duration number Ticks, 1 to 6000.
---@param amplifier number 0 is level I.
---@param damage number Half hearts.
---@param cooldown number Ticks before the same victim can be stung again.
---@param sound? string Played if it lands.
---@param volume? number Default 1.
---@param pitch? number Default 1.
---@param particle? string Shown on the player.
---@param animation? string Default `attack`.
---@return boolean landed
function Pet:strike_attacker(reach, effect, duration, amplifier, damage, cooldown, sound, volume, pitch, particle,
                             animation) end

---The end of the best straight slide from where it stands: long, and downhill.
---@param min_length number 0 to 24.
---@param max_length number 0 to 24.
---@param surfaces string[] The blocks that it slides on.
---@return petmind.Point?
function Pet:slide_point(min_length, max_length, surfaces) end

---Plays this animation in place of `walk`.
---@param name? string A blank one, or one that the model lacks, brings `walk` back.
---@return boolean replaced
function Pet:set_walk_animation(name) end

---Hides or shows a bone of its model, with the bone's children.
---@param name string Any but `saddle`.
---@param hidden boolean
---@return boolean done
function Pet:set_bone_hidden(name, hidden) end

---Shows bubbles at its head under water and a splash on the surface, or on land a splash at its feet.
---@param sound? string Played with it.
---@param volume? number Default 1.
---@param pitch? number Default 1.
function Pet:splash(sound, volume, pitch) end

---The mean position of itself and its kin.
---@param radius number At most 32.
---@param min number With fewer than this, itself included, there is none. 1 to 64.
---@return petmind.Point?
function Pet:kin_center(radius, min) end

---Tries to start a march of its kin, which it leads.
---@param radius number At most 32.
---@param min_group number 2 to 64, itself included.
---@param chance number Divided by the size of the group.
---@param min_seconds number 10 to 1800.
---@param max_seconds number 10 to 1800.
---@param spacing number Blocks from one marcher to the next, 0.5 to 8.
---@param sound? string Played twice.
---@param volume? number Default 1.
---@param pitch? number Default 1.
---@return boolean started
function Pet:march_call(radius, min_group, chance, min_seconds, max_seconds, spacing, sound, volume, pitch) end

---Where a marcher should be now. Asking holds its place for 10 ticks.
---@return petmind.Point?
function Pet:march_spot() end
