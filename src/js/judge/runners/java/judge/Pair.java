package judge;

import java.util.AbstractMap;

/**
 * This class replaces JavaFX's Pair, which LeetCode provides. It is in a separate package, so that a solution's own
 * Pair class can shadow it.
 */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    /** Mixes the key and the value. The inherited hash is their XOR, which collides for many cells of a board. */
    @Override
    public int hashCode() {
        return java.util.Objects.hash(getKey(), getValue());
    }
}
