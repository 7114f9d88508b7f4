cine_subcommand(check)
