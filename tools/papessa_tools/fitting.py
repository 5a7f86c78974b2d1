"""`python -m papessa_tools.fitting`: the documented name of papessa_dev.fitting."""

from papessa_tools.checkout import run_from_checkout

if __name__ == "__main__":
    run_from_checkout("fitting")
