std = "lua52"
read_globals = { "ai", "em" }
max_line_length = 120
-- The editor's definitions are empty functions, whose arguments are all unused.
exclude_files = { "editor/library", "target", ".tools", "**/build" }
