"""`python -m papessa_tools.bench`: the documented name of papessa_dev.bench."""

from papessa_tools.checkout import run_from_checkout

if __name__ == "__main__":
    run_from_checkout("bench")
