package dev.hlslj.types;

import dev.hlslj.arithmetic.Scalar;

/** A scalar, a vector or a matrix. {@code float}, {@code float1} and {@code float1x1} are three types. */
public final class NumericType extends Type {
    private enum Shape {
        SCALAR,
        VECTOR,
        MATRIX
    }

    private static final int MOST = 4;
    private static final int SHAPES = 1 + MOST + MOST * MOST;
    private static final NumericType[] ALL = all();

    public static final NumericType BOOL = scalar(Scalar.BOOL);
    public static final NumericType INT = scalar(Scalar.INT);
    public static final NumericType UINT = scalar(Scalar.UINT);
    public static final NumericType FLOAT = scalar(Scalar.FLOAT);

    public final Scalar scalar;

    /** A matrix's rows; 1 for a scalar or a vector. */
    public final int rows;

    /** A matrix's columns or a vector's length; 1 for a scalar. */
    public final int columns;

    /** A small number that no other numeric type has, for side tables. It is below {@link #count()}. */
    public final int index;

    private final Shape shape;

    private NumericType(int index, Scalar scalar, Shape shape, int rows, int columns) {
        this.index = index;
        this.scalar = scalar;
        this.shape = shape;
        this.rows = rows;
        this.columns = columns;
    }

    private static NumericType[] all() {
        NumericType[] all = new NumericType[Scalar.values().length * SHAPES];
        int next = 0;
        for (Scalar scalar : Scalar.values()) {
            all[next] = new NumericType(next++, scalar, Shape.SCALAR, 1, 1);
            for (int rows = 0; rows <= MOST; rows++) {
                for (int columns = 1; columns <= MOST; columns++) {
                    Shape shape = rows == 0 ? Shape.VECTOR : Shape.MATRIX;
                    all[next] = new NumericType(next++, scalar, shape, Math.max(rows, 1), columns);
                }
            }
        }
        return all;
    }

    public static int count() {
        return ALL.length;
    }

    public static NumericType scalar(Scalar scalar) {
        return ALL[scalar.ordinal() * SHAPES];
    }

    public static NumericType vector(Scalar scalar, int length) {
        return ALL[scalar.ordinal() * SHAPES + length];
    }

    public static NumericType matrix(Scalar scalar, int rows, int columns) {
        return ALL[scalar.ordinal() * SHAPES + rows * MOST + columns];
    }

    /** The scalar type for a length of 1, and otherwise the vector. */
    public static NumericType of(Scalar scalar, int length) {
        return vector(scalar, length == 1 ? 0 : length);
    }

    public boolean isScalar() {
        return shape == Shape.SCALAR;
    }

    public boolean isVector() {
        return shape == Shape.VECTOR;
    }

    public boolean isMatrix() {
        return shape == Shape.MATRIX;
    }

    /** The same shape of another scalar. */
    public NumericType with(Scalar other) {
        return ALL[index + (other.ordinal() - scalar.ordinal()) * SHAPES];
    }

    /** This type, unless it is a literal's: see {@link Scalar#concrete}. */
    public NumericType concrete() {
        return with(scalar.concrete());
    }

    /** The type of one component. */
    public NumericType component() {
        return scalar(scalar);
    }

    /** What a subscript gives: a matrix's row, or a vector's component. */
    public NumericType element() {
        return isMatrix() ? vector(scalar, columns) : component();
    }

    /** How many elements a subscript can reach. */
    public int length() {
        return isMatrix() ? rows : columns;
    }

    @Override
    public NumericType asNumeric() {
        return this;
    }

    @Override
    public int componentCount() {
        return rows * columns;
    }

    @Override
    public String toString() {
        return scalar.spelling + (isMatrix() ? rows + "x" + columns : isVector() ? Integer.toString(columns) : "");
    }
}
