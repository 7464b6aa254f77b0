name: PetMind
version: '${version}'
description: Pets whose behavior is written in Lua.
main: dev.petmind.paper.PetMindPlugin
api-version: '1.21.4'
softdepend: [BetterModel, FreeMinecraftModels, PlaceholderAPI, StackMob, WorldGuard]

commands:
  # A command that was named fmm would take that word from FreeMinecraftModels. An alias gives way.
  petmind:
    description: Your pets, and the commands that manage them.
    aliases: [fmm]
