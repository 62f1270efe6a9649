@rem Windows has no export. The npm script sets with it a variable that only Linux reads.
