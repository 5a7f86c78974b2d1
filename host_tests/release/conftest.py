import pytest

from papessa_tools.cli import main


@pytest.fixture
def papessa(capsys):
    """Runs a command that must succeed, and gives its output."""

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:  # --help and --version
            status = stop.code
        output, errors = capsys.readouterr()
        assert status == 0, errors
        return output

    return run
