// A network's parameters, on their way to the GPU and back.
#pragma once
#include "../native/parameters.h"
#include "device.h"

inline Shape shapeOf(const Parameters& parameters) {
  if (parameters.channels != CHANNELS) {
    throw std::runtime_error("the GPU trains networks of 64 channels, not " +
                             std::to_string(parameters.channels));
  }
  Shape shape = {};
  for (const Layer& layer : parameters.layers) {
    shape.bridges |= uint64_t(layer.readsBridges) << shape.layers;
    shape.pools |= uint64_t(layer.pools) << shape.layers++;
  }
  return shape;
}

/** Calls `visit(own, other)` with each parameter, as the processor keeps it and as the GPU does. */
inline void pairOff(Parameters& parameters, std::vector<Sheet>& sheets, auto visit) {
  std::vector<float*> others;
  const auto add = [&](int layer, int firstRow, int rows, int firstColumn, int columns) {
    for (int at = 0; at < rows * columns; at++) {
      others.push_back(&sheets[layer].rows[firstRow + at / columns][firstColumn + at % columns]);
    }
  };
  const int heads = sheets.size() - 1;
  for (int index = 0; index <= heads; index++) {
    const Layer& layer = parameters.layers[index];
    const int columns = index == heads ? HEAD_CHANNELS : CHANNELS;
    for (int tap = 0; tap < layer.taps; tap++)
      add(index, tap * CHANNELS, index ? CHANNELS : FEATURES, 0, columns);
    add(index, WEIGHT_ROWS, layer.biases.rows, 0, columns);
  }
  add(heads, WEIGHT_ROWS, SUMMARY_ROWS + 1, FIRST_HIDDEN, HIDDEN);
  auto other = others.begin();
  parameters.forEachStored([&](float& own) { visit(own, **other++); });
}

inline Buffer<Sheet> upload(Parameters parameters, Stream& stream) {
  std::vector<Sheet> sheets(shapeOf(parameters).layers);
  pairOff(parameters, sheets, [](float own, float& other) { other = own; });
  Buffer<Sheet> uploaded = onDevice<Sheet>(sheets.size(), stream);
  stream.copy(uploaded.get(), sheets.data(), sheets.size());
  return uploaded;
}

/** Into parameters of the same shape. */
inline void download(const Sheet* from, Parameters& parameters, Stream& stream) {
  std::vector<Sheet> sheets(parameters.layers.size());
  stream.copy(sheets.data(), from, sheets.size());
  pairOff(parameters, sheets, [](float& own, float other) { own = other; });
}

/** A network that is ready to run. */
struct LoadedModel {
  Shape shape;
  Buffer<Packed> layers;

  LoadedModel(const Parameters& parameters, Stream& stream)
      : shape(shapeOf(parameters)), layers(onDevice<Packed>(shape.layers, stream)) {
    const Buffer<Sheet> values = upload(parameters, stream);
    pack(stream, shape, values.get(), layers.get());
    stream.wait();
  }

  Model view() const { return {shape, layers.get()}; }
};
