from array import array

class RawSample:
    sample_rate: int
    def __init__(self, buffer: array[int]) -> None: ...
