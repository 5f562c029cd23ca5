"""The cache of result buffers."""

import gc
from pathlib import Path

import numpy as np
import pytest

import tensorops as to
from support.helpers import assert_same_bits, output_of

MB = 2**20
DEFAULT_LIMIT = 256 * MB


def result_of(size, value=1):
    """Return a new result of that many bytes."""
    return to.clamp(np.zeros(size, np.uint8), value)


class TestCache:
    @pytest.fixture(autouse=True)
    def _empty_cache(self):
        gc.collect()
        to.empty_cache()
        yield
        to.set_cache_limit(DEFAULT_LIMIT)
        to.empty_cache()

    def test_freed_result_is_reused(self):
        result = result_of(8 * MB)
        address = result.ctypes.data
        assert to.cached_bytes() == 0
        del result
        assert to.cached_bytes() >= 8 * MB
        result = result_of(8 * MB, 2)
        assert (result.ctypes.data, to.cached_bytes()) == (address, 0)
        assert (result == 2).all()

    def test_view_keeps_its_buffer_out_of_the_cache(self):
        view = result_of(8 * MB)[::2]
        assert not np.shares_memory(result_of(8 * MB, 2), view)
        assert (view == 1).all()

    def test_empty_cache_frees_everything(self):
        result_of(8 * MB)
        to.empty_cache()
        assert to.cached_bytes() == 0

    @pytest.mark.parametrize("limit", [0, 4 * MB, 20 * MB])
    def test_limit_holds(self, limit):
        to.set_cache_limit(limit)
        results = [result_of(size * MB) for size in range(6, 11)]
        while results:
            results.pop()
            assert to.cached_bytes() <= limit

    def test_lowering_the_limit_frees_the_excess(self):
        result_of(8 * MB)
        to.set_cache_limit(MB)
        assert to.cached_bytes() <= MB

    def test_default_limit(self):
        script = """
            import numpy as np, tensorops as to
            results = [to.clamp(np.zeros(100 * 2**20, np.uint8)) for _ in range(3)]
            del results
            print(to.cached_bytes())
        """
        assert 200 * MB <= int(output_of(script)) <= DEFAULT_LIMIT

    @pytest.mark.parametrize(("limit", "error"), [(-1, ValueError), ("1", TypeError)])
    def test_limit_is_a_size(self, limit, error):
        with pytest.raises(error):
            to.set_cache_limit(limit)

    def test_numpys_own_arrays_are_not_cached(self):
        result = result_of(8 * MB)
        result.copy()
        np.ones(8 * MB)
        assert to.cached_bytes() == 0

    @pytest.mark.parametrize("size", [100, 8 * MB])
    def test_result_is_an_ordinary_array(self, size):
        result = result_of(size)
        assert type(result) is np.ndarray
        assert result.flags.owndata
        assert result.flags.writeable
        result.resize(2 * size, refcheck=False)
        assert_same_bits(result, np.repeat(np.array([1, 0], np.uint8), size))


@pytest.mark.skipif(not Path("/proc/self/statm").exists(), reason="needs Linux")
def test_emptied_cache_goes_back_to_the_system():
    script = """
        import os, numpy as np, tensorops as to

        def resident():
            with open("/proc/self/statm") as file:
                return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")

        rng, x = np.random.default_rng(0), np.ones(8 << 20, np.uint8)
        np.ones(30 << 20, np.uint8)  # from now on, malloc keeps such sizes in its heap
        before, small = resident(), []
        for size in rng.integers(1 << 15, x.size, 400):
            result = to.clamp(x[:size])
            small.append(np.ones(500))
        del result
        to.empty_cache()
        print(resident() - before)
    """
    assert int(output_of(script)) < 20 * MB
