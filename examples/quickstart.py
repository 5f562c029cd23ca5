"""A tour of tensorops on a photograph and on handwritten digits, both shipped with scikit-learn."""

import numpy as np
from numpy.typing import NDArray
from sklearn.datasets import load_digits, load_sample_image
from sklearn.model_selection import train_test_split

import tensorops as to


def pool_and_clamp(photo: NDArray[np.uint8]) -> None:
    """Functions: shrink a photograph in float32 and in int8, then raise its contrast."""
    small = to.avg_pool2d(photo.astype(np.float32), kernel=4, layout="HWC")
    print(f"float32 pooling: {photo.shape} -> {small.shape}")

    # Quantized, the level 0 is stored as -128: that is the zero point, on both sides.
    quantized = (photo.astype(np.int16) - 128).astype(np.int8)
    small_int8 = to.avg_pool2d(quantized, kernel=4, layout="HWC", quantization_info=(-128, -128))
    difference = np.abs(small_int8 + 128.0 - small).max()
    print(f"int8 pooling: at most {difference:.2f} of a level from float32")

    stretched = 1.5 * (small - 128) + 128
    clamped = to.clamp(stretched, min=0, max=255)
    print(
        f"clamp: {stretched.min():.0f}..{stretched.max():.0f}"
        f" -> {clamped.min():.0f}..{clamped.max():.0f}"
    )


def train_classifier(
    features: NDArray[np.float32], labels: NDArray[np.int64], steps: int = 300
) -> NDArray[np.float32]:
    """Operations: fit a softmax classifier with a PowerSign step built once and run often."""
    targets = np.eye(labels.max() + 1, dtype=np.float32)[labels]
    weights = np.zeros((features.shape[1], targets.shape[1]), np.float32)
    grad = np.empty_like(weights)
    step = (
        to.ResourceApplyPowerSign()
        .var(weights)
        .m(np.zeros_like(weights))
        .lr(0.5)
        .logbase(1.0)
        .sign_decay(1.0)
        .beta(0.9)
        .grad(grad)
        .build()
    )
    for _ in range(steps):
        probabilities = to.softmax(features @ weights)
        grad[...] = features.T @ (probabilities - targets) / len(features)
        step.run()  # reads grad, and updates the weights in place
    return weights


def classify_digits() -> None:
    """Train on four fifths of the digits, and test on the rest."""
    pixels, labels = load_digits(return_X_y=True)
    features = (pixels / 16).astype(np.float32)
    train, test, train_labels, test_labels = train_test_split(
        features, labels, test_size=0.2, random_state=0
    )
    weights = train_classifier(train, train_labels)
    accuracy = np.mean((test @ weights).argmax(axis=1) == test_labels)
    print(f"softmax classifier, PowerSign: accuracy {accuracy:.1%} on {len(test)} unseen digits")


def build_and_inspect(photo: NDArray[np.uint8]) -> None:
    """Builders: one that is incomplete says what it lacks, and remains usable."""
    pool = to.AvgPool2dOperationBuilder().kernel((2, 2)).stride((2, 2)).pad((0, 1, 0, 0))
    pool = pool.acc_type(np.int32)
    try:
        pool.build()
    except to.IncompleteBuildError as error:
        print(f"{type(error).__name__}: {error}")

    operation = pool.output(np.uint8).input(photo[np.newaxis]).build()
    print(f"{operation.op_type}, completed: gives {operation.run().shape}")
    print(f"pad: {operation.get_attr_metadata('pad')}")


def main() -> None:
    to.show_config()
    print()
    photo = load_sample_image("china.jpg")
    pool_and_clamp(photo)
    classify_digits()
    build_and_inspect(photo)


if __name__ == "__main__":
    main()
