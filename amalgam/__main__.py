from amalgam.cli import main

main()
