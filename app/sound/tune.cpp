#include "app/sound/tune.h"

#include <cmath>
#include <utility>

namespace tercet {

std::int16_t Tune::nextSample()
{
    if (m_taken == m_filled) {
        m_taken = 0;
        m_filled = m_file->read(m_block);
    }
    if (m_filled == 0) {
        m_file->rewind();
        m_filled = m_file->read(m_block);
    }
    return m_filled > 0 ? m_block[m_taken++] : std::int16_t{0};
}

float Tune::advance(double step)
{
    m_fraction += step;
    while (m_fraction >= 1) {
        m_before = std::exchange(m_after, nextSample());
        m_fraction -= 1;
    }
    return std::lerp(m_before, m_after, static_cast<float>(m_fraction));
}

} // namespace tercet
