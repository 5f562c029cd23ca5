"""Optimizers that update a list or dict of arrays in place, and schedules for them.

The formulas and defaults are TensorFlow 1's. `lr` and `sign_decay` take a number or a function of
the step, counted from 0.

>>> import numpy as np
>>> from tensorops import optim
>>> params = {"w": np.zeros(2)}
>>> optimizer = optim.PowerSign(params, lr=0.1, sign_decay=optim.linear_decay(100))
>>> for _ in range(100):
...     optimizer.step({"w": 2 * (params["w"] - [3, -1])})
>>> params["w"].round(6)
array([ 3., -1.])
"""

import math
from collections.abc import Callable

from tensorops import _core
from tensorops._keywords import naming_our_keywords
from tensorops.optim._optimizer import Optimizer, Scheduled
from tensorops.optim._parameters import Arrays
from tensorops.optim._schedules import Schedule, cosine_decay, linear_decay, restart_decay
from tensorops.optim._updates import Rule

__all__ = [
    "SGD",
    "Adagrad",
    "Adam",
    "AddSign",
    "Optimizer",
    "PowerSign",
    "RMSProp",
    "Schedule",
    "cosine_decay",
    "linear_decay",
    "restart_decay",
]


class PowerSign(Optimizer):
    """Take longer steps where the gradient agrees in sign with its average (Bello et al. 2017).

        m = beta * m + (1 - beta) * grad
        param -= lr * base ** (sign_decay * sign(grad) * sign(m)) * grad

    >>> import numpy as np
    >>> from tensorops import optim
    >>> w = np.ones(2)
    >>> optim.PowerSign([w], lr=0.25, base=2).step([[1.0, -1.0]])
    >>> w
    array([0.5, 1.5])
    """

    __slots__ = ()

    @naming_our_keywords
    def __init__(
        self,
        params: Arrays,
        lr: Scheduled = 0.1,
        *,
        base: float = math.e,
        beta: float = 0.9,
        sign_decay: Scheduled = 1.0,
    ) -> None:
        super().__init__(params, lr=lr, base=base, beta=beta, sign_decay=sign_decay)

    def _rule(self) -> Rule:
        builder = _core.ResourceApplyPowerSign().logbase(math.log(self.settings["base"]))
        return Rule(builder.beta(self.settings["beta"]), {"m": 0})


class AddSign(Optimizer):
    """PowerSign's additive sibling (Bello et al. 2017).

        m = beta * m + (1 - beta) * grad
        param -= lr * (alpha + sign_decay * sign(grad) * sign(m)) * grad

    >>> import numpy as np
    >>> from tensorops import optim
    >>> w = np.ones(2)
    >>> optim.AddSign([w]).step([[1.0, -1.0]])
    >>> w
    array([0.8, 1.2])
    """

    __slots__ = ()

    @naming_our_keywords
    def __init__(
        self,
        params: Arrays,
        lr: Scheduled = 0.1,
        *,
        alpha: float = 1.0,
        beta: float = 0.9,
        sign_decay: Scheduled = 1.0,
    ) -> None:
        super().__init__(params, lr=lr, alpha=alpha, beta=beta, sign_decay=sign_decay)

    def _rule(self) -> Rule:
        builder = _core.ResourceApplyAddSign().alpha(self.settings["alpha"])
        return Rule(builder.beta(self.settings["beta"]), {"m": 0})


class SGD(Optimizer):
    """Gradient descent, with optional momentum. Without momentum it keeps no `accum`.

        accum = momentum * accum + grad
        param -= lr * accum                        # or, with use_nesterov:
        param -= lr * (grad + momentum * accum)

    >>> import numpy as np
    >>> from tensorops import optim
    >>> w = np.ones(2)
    >>> optimizer = optim.SGD([w], lr=0.1, momentum=0.5)
    >>> for _ in range(2):
    ...     optimizer.step([[1.0, -1.0]])
    >>> w
    array([0.75, 1.25])
    """

    __slots__ = ()

    @naming_our_keywords
    def __init__(
        self, params: Arrays, lr: Scheduled, *, momentum: float = 0.0, use_nesterov: bool = False
    ) -> None:
        super().__init__(params, lr=lr, momentum=momentum, use_nesterov=use_nesterov)

    def _rule(self) -> Rule:
        if not self.settings["momentum"]:
            return Rule(_core.ResourceApplyGradientDescent(), {}, gradient="delta")
        builder = _core.ResourceApplyMomentum().momentum(self.settings["momentum"])
        return Rule(builder.use_nesterov(self.settings["use_nesterov"]), {"accum": 0})

    def _scalars(self, step: int, value_of: Callable[[str], float]) -> dict[str, float]:
        return {"lr" if self._settings["momentum"] else "alpha": value_of("lr")}


class Adam(Optimizer):
    """Scale each step by moving averages of the gradient and its square (Kingma and Ba 2015).

        m = beta1 * m + (1 - beta1) * grad
        v = beta2 * v + (1 - beta2) * grad ** 2
        param -= lr * sqrt(1 - beta2 ** t) / (1 - beta1 ** t) * m / (sqrt(v) + epsilon)

    `t` is 1 at the first step. `use_nesterov` puts `beta1 * m + (1 - beta1) * grad` for the last
    `m`. PyTorch adds its `eps` after correcting the bias of `v`, so the two differ on tiny
    gradients.

    >>> import numpy as np
    >>> from tensorops import optim
    >>> w = np.ones(2)
    >>> optim.Adam([w]).step([[100.0, -1.0]])
    >>> w.round(6)
    array([0.999, 1.001])
    """

    __slots__ = ()

    @naming_our_keywords
    def __init__(
        self,
        params: Arrays,
        lr: Scheduled = 0.001,
        *,
        beta1: float = 0.9,
        beta2: float = 0.999,
        epsilon: float = 1e-8,
        use_nesterov: bool = False,
    ) -> None:
        super().__init__(
            params, lr=lr, beta1=beta1, beta2=beta2, epsilon=epsilon, use_nesterov=use_nesterov
        )

    def _rule(self) -> Rule:
        settings = self.settings
        builder = _core.ResourceApplyAdam().beta1(settings["beta1"]).beta2(settings["beta2"])
        configured = builder.epsilon(settings["epsilon"]).use_nesterov(settings["use_nesterov"])
        return Rule(configured, {"m": 0, "v": 0})

    def _scalars(self, step: int, value_of: Callable[[str], float]) -> dict[str, float]:
        # The powers follow from the count of steps, so they cannot fall out of step with it.
        return {
            "lr": value_of("lr"),
            "beta1_power": self._settings["beta1"] ** (step + 1),
            "beta2_power": self._settings["beta2"] ** (step + 1),
        }


class RMSProp(Optimizer):
    """Divide each step by the root of a moving average of the squared gradient.

        ms = rho * ms + (1 - rho) * grad ** 2
        mom = momentum * mom + lr * grad / sqrt(ms + epsilon)
        param -= mom

    `ms` starts at 1, as in TensorFlow 1, where `rho` is called `decay`. PyTorch starts it at 0,
    adds `eps` outside the root, and applies `lr` outside its momentum.

    >>> import numpy as np
    >>> from tensorops import optim
    >>> w = np.ones(2)
    >>> optim.RMSProp([w], lr=0.1).step([[1.0, -1.0]])
    >>> w.round(6)
    array([0.9, 1.1])
    """

    __slots__ = ()

    @naming_our_keywords
    def __init__(
        self,
        params: Arrays,
        lr: Scheduled,
        *,
        rho: float = 0.9,
        momentum: float = 0.0,
        epsilon: float = 1e-10,
    ) -> None:
        super().__init__(params, lr=lr, rho=rho, momentum=momentum, epsilon=epsilon)

    def _rule(self) -> Rule:
        settings = self.settings
        builder = _core.ResourceApplyRMSProp().rho(settings["rho"]).momentum(settings["momentum"])
        return Rule(builder.epsilon(settings["epsilon"]), {"ms": 1, "mom": 0})


class Adagrad(Optimizer):
    """Divide each step by the root of the sum of all squared gradients (Duchi et al. 2011).

        accum += grad ** 2
        param -= lr * grad / (sqrt(accum) + epsilon)

    >>> import numpy as np
    >>> from tensorops import optim
    >>> w = np.ones(2)
    >>> optim.Adagrad([w], lr=0.5, initial_accumulator_value=9).step([[4.0, 0.0]])
    >>> w
    array([0.6, 1. ])
    """

    __slots__ = ()

    @naming_our_keywords
    def __init__(
        self,
        params: Arrays,
        lr: Scheduled,
        *,
        initial_accumulator_value: float = 0.1,
        epsilon: float = 0.0,
    ) -> None:
        super().__init__(
            params, lr=lr, initial_accumulator_value=initial_accumulator_value, epsilon=epsilon
        )

    def _rule(self) -> Rule:
        start, epsilon = self.settings["initial_accumulator_value"], self.settings["epsilon"]
        if start == epsilon == 0:
            raise ValueError(
                "Adagrad: initial_accumulator_value or epsilon must be positive, "
                "or a gradient of 0 would make its parameter NaN"
            )
        return Rule(_core.ResourceApplyAdagradV2().epsilon(epsilon), {"accum": start})
