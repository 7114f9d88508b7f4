cine_subcommand(patch)
