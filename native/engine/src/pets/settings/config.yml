# PetMind's settings. Apply a change with /fmm reload, or try it first with /fmm reload check.
# A key that is left out has the value shown here, unless its comment says otherwise.

# CREATURES: pets can live wild, be tamed, and get hurt.
# COSMETIC: pets come from commands and breeding only, and nothing hurts them.
mode: CREATURES

# CLASSIC: the rules of FreeMinecraftModels' manual. LATEST: those of its newest version, in which pets range farther
# from an owner who stands still, and sting whoever attacks. Choose LATEST for files that were written for that version.
rules: CLASSIC

# The folder that holds pet_behaviors/ and species/, relative to this file.
contentFolder: ../FreeMinecraftModels

# How many pets a player can have out, and can own. 0 is no limit.
# The permissions freeminecraftmodels.pets.maxequipped.N and freeminecraftmodels.pets.maxowned.N raise them.
maxEquippedPets: 3
maxOwnedPets: 54

# Worlds in which no pet appears, and modules and species that are not loaded. No stored pet is deleted by these.
disabledWorlds: []
disabledModules: []
disabledSpecies: []

# Worlds that get wild pets and night flocks, such as [world]. ['*'] is all of them.
wildWorlds: []

wildPetsCanSting: true
# Whether modules may hurt players, and other players' pets.
petsCanHarmPlayers: false
# The items that modules may make from nothing, as gifts for a pet's owner. [] is none, and ['*'] is all.
petGifts: [cod, flint, gravel]
petsInvulnerableToPlayers: true
# false: a pet that dies is put away. true: it is gone, unless an admin restores it.
petsDiePermanently: false
babiesGrowUp: true
# For how long pets are away after their owner hits a player or is hit by one. 0 is off.
pvpHideSeconds: 15
# Whether pets are away while their owner has the invisibility effect.
hidePetsWhileInvisible: false
# Whether a flyer in the open is left to coast in some ticks, which saves packets. Without this key: false.
flyersCoast: true
# Whether pets whose file has a riding section can be saddled and ridden. Shears take a saddle off either way.
riding: true

# A hurt pet gains 1 health in this many seconds without damage. 0 is off, and so is leaving the key out.
regenSeconds: 5
# The health that a hurt pet gains from one of its taming or breeding foods. 0 is off, and so is leaving the key out.
feedingHeals: 4
# Whether a pet's health stands above it for a while after each change. Left out, it is false.
showHealthBar: true
healthBarSeconds: 30
healthBarSeparator: ' &7/ '
# Whether a pet's passport opens on its owner's sneaking click, if no module takes that, and on a right-click in the menu.
# Left out, it is true only under rules: LATEST. /fmm passport always works.
passportClicks: true

names:
  # A name that holds one of these, in any letter case, is refused.
  blocked: []
  # A regular expression that a whole name must match, such as '[A-Za-z0-9 ]+'. Empty allows any.
  pattern: ''

# Once per interval, each chunk near a player has this chance of a wild group, until the player has the cap nearby.
wildSpawnIntervalTicks: 400
wildSpawnChunkChance: 0.01
wildPetCapPerPlayer: 6
# Stocks each newly generated chunk of the wildWorlds, whatever the caps. At 1, a species with the usual weight of 10
# gets a group in one chunk of 41. 0 is off.
wildAbundance: 0
# Wild pets in unloaded chunks are forgotten after this many days, and the oldest go first when there are too many.
wildPetExpiryDays: 7
maxStoredWildPets: 2000

migrations:
  enabled: true
  maxActiveFlocks: 3

# Copy each joining player's pets from FreeMinecraftModels' own pet system, once. /fmm petadmin import sets this.
importOriginalPets: false
# Copy its wild pets too, from each chunk that loads, once. /fmm petadmin import wild sets this.
importWildPets: false

# Servers that share a database each need their own id. Stay spots and wild pets belong to it. Needs a restart.
serverId: main

storage:
  # SQLITE keeps pets.db beside this file. MYSQL also covers MariaDB. Needs a restart.
  type: SQLITE
  # SQLite only: how many daily backups to keep, and as many made by command. 0 turns the daily ones off.
  backupsKept: 7
  host: localhost
  port: 3306
  database: petmind
  user: petmind
  password: ''
  # VERIFY: encrypt, and check the certificate. ENCRYPT: encrypt, and accept any certificate. OFF: plain text.
  # The certificate that MySQL or MariaDB makes for itself names no host, so it needs ENCRYPT.
  tls: VERIFY
  # A PEM file with the certificate of your own authority, relative to this file.
  tlsCertificate: ''
