#pragma once

#include "core/collapse/kernel/network.h"
#include "core/fitting/floatlayer.h"

namespace tercet::collapse {

/// From the matrix of a FloatLayer, for inputs with `inputBits` binary places.
template <int Inputs, int Outputs, typename Matrix>
void quantize(const Matrix& from, int inputBits, DenseLayer<Inputs, Outputs>& to)
{
    for (int output = 0; output < Outputs; ++output) {
        for (int input = 0; input < Inputs; ++input)
            to.weights[to.indexOf(input, output)] = quantized16(from[input][output], Network::weightBits);
        to.biases[output] = static_cast<std::int32_t>(
            std::lround(std::ldexp(from[Inputs][output], Network::weightBits + inputBits)));
    }
}

/// The three dense layers of a network, as initialisers.
template <typename AnyNetwork>
void writeLayers(std::ostream& out, const AnyNetwork& network)
{
    const auto write = [&](const auto& layer) {
        out << '{';
        writeNumbers(out, layer.weights);
        writeNumbers(out, layer.biases);
        out << "},\n";
    };
    write(network.first);
    write(network.second);
    write(network.last);
}

} // namespace tercet::collapse
